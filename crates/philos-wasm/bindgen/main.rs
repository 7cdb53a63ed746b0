//! Writes the JavaScript of a WebAssembly file, and the schemas of its data, into a folder.
//!
//!     philos-bindgen philos_wasm.wasm FOLDER

use std::{collections::BTreeMap, env, error::Error, fs, path::PathBuf};

use philos_wasm::schemas;
use serde_json::json;
use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<(), Box<dyn Error>> {
    let paths: Vec<_> = env::args_os().skip(1).map(PathBuf::from).collect();
    let [module, folder] = &paths[..] else {
        return Err("usage: philos-bindgen MODULE FOLDER".into());
    };
    let mut bindgen = Bindgen::new();
    bindgen.input_path(module).out_name("philos").web(true)?.typescript(true);
    bindgen.omit_default_module_path(true).remove_producers_section(true).generate(folder)?;

    let schemas = json!({
        "results": schemas::results(),
        "options": schemas::options(),
        "views": schemas::views().into_iter().collect::<BTreeMap<_, _>>(),
        "presets": philos::presets::all().collect::<Vec<_>>(),
    });
    Ok(fs::write(folder.join("schemas.json"), schemas.to_string())?)
}
