//! A release's files in one folder of an archive.

use std::{fs::File, io::Write, path::Path, time::UNIX_EPOCH};

use anyhow::Result;
use flate2::{Compression, read::GzDecoder, write::GzEncoder};
use zip::{ZipWriter, write::SimpleFileOptions};

use super::Part;

pub(super) fn write_tar(path: &str, folder: &str, parts: &[Part]) -> Result<()> {
    let mut archive = tar::Builder::new(GzEncoder::new(File::create(path)?, Compression::best()));
    let now = UNIX_EPOCH.elapsed()?.as_secs();
    for part in parts {
        let mut header = tar::Header::new_gnu();
        header.set_size(part.bytes.len() as u64);
        header.set_mode(part.mode());
        header.set_mtime(now);
        archive.append_data(&mut header, format!("{folder}/{}", part.name), &part.bytes[..])?;
    }
    archive.into_inner()?.finish()?;
    Ok(())
}

pub(super) fn unpack_tar(path: &str, into: &Path) -> Result<()> {
    Ok(tar::Archive::new(GzDecoder::new(File::open(path)?)).unpack(into)?)
}

pub(super) fn write_zip(path: &str, folder: &str, parts: &[Part]) -> Result<()> {
    let mut archive = ZipWriter::new(File::create(path)?);
    for part in parts {
        let options = SimpleFileOptions::default().unix_permissions(part.mode());
        archive.start_file(format!("{folder}/{}", part.name), options)?;
        archive.write_all(&part.bytes)?;
    }
    archive.finish()?;
    Ok(())
}
