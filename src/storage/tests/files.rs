use std::fs;
use std::io::ErrorKind;

use crate::storage::files::*;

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
fn a_link_stays_a_link() {
    let folder = tempfile::tempdir().unwrap();
    let (target, link) = (folder.path().join("target"), folder.path().join("link"));
    fs::write(&target, "old").unwrap();
    std::os::unix::fs::symlink(&target, &link).unwrap();

    write_atomically(&link, b"new").unwrap();

    assert!(link.is_symlink());
    assert_eq!(fs::read(&target).unwrap(), b"new");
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
