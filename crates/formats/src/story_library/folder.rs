//! Reads a story's folder.

use std::fs;
use std::path::{Path, PathBuf};

use games::story::File;
use rules::error::Result;

use super::is_system_file;
use super::limits::{SizeBudget, leaves_the_folder, unreadable};

pub(super) fn read(folder: &Path) -> Result<Vec<File>> {
    let top = folder.canonicalize().map_err(|error| unreadable(folder, &error))?;
    let mut allowance = SizeBudget::default();
    let found = list(&top, &mut allowance)?;
    let files = found.into_iter().map(|path| {
        let bytes = allowance.read(fs::File::open(top.join(&path)), &path)?;
        let parts: Vec<_> = path.iter().map(|part| part.to_string_lossy()).collect();
        Ok(File { path: parts.join("/"), bytes })
    });
    files.collect()
}

/// Lists file paths relative to `top`. Folders count toward the file limit too, which stops symlink loops.
fn list(top: &Path, allowance: &mut SizeBudget) -> Result<Vec<PathBuf>> {
    let (mut files, mut folders) = (Vec::new(), vec![PathBuf::new()]);
    while let Some(folder) = folders.pop() {
        for entry in fs::read_dir(top.join(&folder)).map_err(|error| unreadable(&top.join(&folder), &error))? {
            let entry = entry.map_err(|error| unreadable(&folder, &error))?;
            if is_system_file(&entry.file_name().to_string_lossy()) {
                continue;
            }
            let path = folder.join(entry.file_name());
            let target = entry.path().canonicalize().map_err(|error| unreadable(&path, &error))?;
            if !target.starts_with(top) {
                return Err(leaves_the_folder(&path));
            }
            let kind = fs::metadata(target).map_err(|error| unreadable(&path, &error))?;
            allowance.expect(if kind.is_file() { kind.len() } else { 0 })?;
            // Skip pipes and devices, since reading one might never end.
            if kind.is_file() {
                files.push(path);
            } else if kind.is_dir() {
                folders.push(path);
            }
        }
    }
    Ok(files)
}
