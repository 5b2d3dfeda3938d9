use std::fs;
use std::io::{self, ErrorKind};

use crate::storage::files::*;
use crate::storage::quirks::*;

#[test]
fn a_file_is_read_up_to_the_limit_and_refused_past_it() {
    let file = tempfile::NamedTempFile::new().unwrap();
    file.as_file().set_len(LIMIT).unwrap();
    assert_eq!(read_limited(file.path()).unwrap().len() as u64, LIMIT);

    file.as_file().set_len(LIMIT + 1).unwrap();
    assert!(read_limited(file.path()).unwrap_err().to_string().contains("32 MiB"));
}

#[cfg(unix)]
#[test]
fn an_endless_device_is_refused() {
    let error = read_limited("/dev/zero".as_ref()).unwrap_err();
    assert_eq!(error.kind(), ErrorKind::FileTooLarge);
}

#[test]
fn replacing_a_file_leaves_no_draft() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("a.ron");
    write_atomically(&path, b"the old text").unwrap();
    write_atomically(&path, b"new").unwrap();

    assert_eq!(fs::read(&path).unwrap(), b"new");
    assert_eq!(list(folder.path()).unwrap(), [path]);
}

#[test]
fn a_file_marked_read_only_is_not_replaced() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("a.ron");
    fs::write(&path, "old").unwrap();
    let mut permissions = fs::metadata(&path).unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(&path, permissions).unwrap();

    let error = write_atomically(&path, b"new").unwrap_err();

    assert_eq!(error.kind(), ErrorKind::PermissionDenied);
    assert_eq!(fs::read(&path).unwrap(), b"old");
}

#[cfg(unix)]
#[test]
fn a_link_stays_a_link_whether_or_not_its_target_exists() {
    let folder = tempfile::tempdir().unwrap();
    let (target, link) = (folder.path().join("target"), folder.path().join("link"));
    std::os::unix::fs::symlink("target", &link).unwrap();

    for text in [b"first", b"later"] {
        write_atomically(&link, text).unwrap();
        assert!(link.is_symlink());
        assert_eq!(fs::read(&target).unwrap(), text);
    }
}

#[test]
fn setting_aside_never_replaces_an_earlier_copy() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("a.ron");
    let copies = ["first", "second"].map(|text| {
        fs::write(&path, text).unwrap();
        set_aside(&path).unwrap()
    });

    assert_eq!(copies.map(|copy| fs::read_to_string(copy).unwrap()), ["first", "second"]);
}

#[test]
fn a_file_that_windows_says_is_held_is_tried_again_briefly() {
    let tries_until = |os, code, success| {
        let mut tries = 0;
        let outcome = retry_while_held(os, || {
            tries += 1;
            if tries == success { Ok(()) } else { Err(io::Error::from_raw_os_error(code)) }
        });
        (outcome.is_ok(), tries)
    };
    assert_eq!(tries_until("windows", 5, 2), (true, 2));
    assert_eq!(tries_until("windows", 32, 99), (false, 6));
    assert_eq!([tries_until("windows", 112, 2), tries_until("linux", 5, 2)], [(false, 1); 2]);
}

/// A handle that does not share deletion is what a scanner holds.
#[cfg(windows)]
#[test]
fn a_file_that_a_scanner_lets_go_of_is_replaced() {
    use std::os::windows::fs::OpenOptionsExt;
    let folder = tempfile::tempdir().unwrap();
    let (draft, path) = (folder.path().join("draft"), folder.path().join("a.ron"));
    [&draft, &path].into_iter().for_each(|file| fs::write(file, "text").unwrap());
    let mut scanner = fs::File::options().read(true).share_mode(1).open(&draft).ok();
    let mut tries = 0;
    let rename = || {
        tries += 1;
        let outcome = fs::rename(&draft, &path);
        drop(scanner.take());
        outcome
    };
    retry_while_held(std::env::consts::OS, rename).unwrap();
    assert_eq!(tries, 2);
}

#[test]
fn a_network_share_on_macos_may_refuse_a_sync() {
    let is_excused = |os, code| cannot_sync(os, &io::Error::from_raw_os_error(code));
    assert!(is_excused("macos", 45));
    assert!(!is_excused("macos", 28) && !is_excused("linux", 45));
}
