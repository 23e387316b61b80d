//! Lets the module link on macOS when cargo builds it without maturin, as `scripts/test` does.

fn main() {
    #[cfg(feature = "extension")]
    pyo3_build_config::add_extension_module_link_args();
}
