//! Gives the program its icon on Windows.

fn main() -> std::io::Result<()> {
    println!("cargo::rerun-if-changed=packaging/fangyuan.ico");
    // It takes Windows's own resource compiler, which a check from another system does not have.
    if cfg!(windows) && std::env::var_os("CARGO_CFG_WINDOWS").is_some() {
        winresource::WindowsResource::new().set_icon("packaging/fangyuan.ico").compile()?;
    }
    Ok(())
}
