//! Gives each Windows program its icon, version data and manifest.

use std::io;

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=build.rs");
    #[cfg(feature = "gui")]
    if std::env::var_os("CARGO_CFG_WINDOWS").is_some() {
        embed_resources()?;
    }
    Ok(())
}

#[cfg(feature = "gui")]
fn embed_resources() -> io::Result<()> {
    const MANIFEST: &str = "packaging/windows/manifest.xml";
    println!("cargo::rerun-if-changed={MANIFEST}");
    for (program, title, icon) in [
        ("minesweeper", "Minesweeper", "packaging/icons/minesweeper.ico"),
        ("gomoku", "Gomoku", "packaging/icons/gomoku.ico"),
        ("minesweeper-cli", "Minesweeper command line", "packaging/icons/minesweeper.ico"),
    ] {
        println!("cargo::rerun-if-changed={icon}");
        winresource::WindowsResource::new()
            .set_icon(icon)
            .set_manifest_file(MANIFEST)
            .set("ProductName", "Minesweeper")
            // Task Manager and "Open with" show this as the program's name.
            .set("FileDescription", title)
            .set("InternalName", program)
            .set("OriginalFilename", &format!("{program}.exe"))
            .set("LegalCopyright", "© The Minesweeper contributors. MIT licence.")
            .compile_for(program)
            .map_err(|cause| {
                let tools = "the Windows SDK's rc.exe or MinGW's windres";
                io::Error::other(format!("cannot add the icon, which needs {tools}: {cause}"))
            })?;
    }
    Ok(())
}
