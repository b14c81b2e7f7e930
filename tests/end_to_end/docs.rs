//! The manual's commands run, its levels load, and its links lead somewhere.

use std::{fs, path::PathBuf};

use race::Link;

use crate::sandbox;

fn pages() -> Vec<(PathBuf, String)> {
    let manual = fs::read_dir("docs").unwrap().map(|entry| entry.unwrap().path());
    let all = manual.chain(["README.md", "README.zh.md"].map(PathBuf::from));
    all.filter(|path| path.is_file())
        .map(|path| (path.clone(), fs::read_to_string(path).unwrap()))
        .collect()
}

fn blocks(language: &str) -> Vec<String> {
    let of_page =
        |(_, text): (_, String)| {
            let fenced = text.split("```").skip(1).step_by(2);
            Vec::from_iter(fenced.filter_map(|block| {
                Some(block.strip_prefix(language)?.strip_prefix('\n')?.to_owned())
            }))
        };
    let blocks: Vec<String> = pages().into_iter().flat_map(of_page).collect();
    assert!(!blocks.is_empty());
    blocks
}

#[test]
fn every_command_runs() {
    let room = Link::host("127.0.0.1:0", &"K7PQ2MXD".parse().unwrap(), "Host", "Expert").unwrap();
    let mut ran = 0;
    for block in blocks("sh") {
        let sandbox = sandbox().with("EDITOR", "true");
        sandbox.write("champion.avf", &harness::replays()[0].1);
        sandbox.write("positions.mine", "3x1x1\nH1H");
        sandbox.feed("--frontend text --board small.txt", "open 4,1\nretry\nopen 1,1").success();
        for line in block.lines().map(|line| {
            line.split(" #").next().unwrap().trim().replace("cargo run --release", "lovesweeper")
        }) {
            let Some(arguments) = line.strip_prefix("lovesweeper") else { continue };
            // Here they play as text, and race on loopback.
            let arguments = (arguments
                .replace(" -- ", " ")
                .replace("--frontend pixel", "")
                .replace("--frontend web", "")
                .replace("--frontend text", ""))
            .replace("192.168.1.20:15683", &room.addresses()[0].to_string())
            .replace("race host", "race host --listen 127.0.0.1:0");
            let outcome = harness::Sandbox::finish(
                sandbox.script(&format!("\"$0\" --frontend text {arguments}")),
                "",
            );
            assert_eq!(outcome.code, Some(0), "{line}: {}", outcome.err);
            ran += 1;
        }
    }
    assert!(ran > 20);
}

#[test]
fn every_level_and_setting_loads() {
    for block in blocks("ron") {
        let sandbox = sandbox();
        sandbox
            .write(if block.starts_with('(') { "home/settings.ron" } else { "levels.ron" }, &block);
        let outcome = sandbox.run("levels");
        assert!(outcome.code == Some(0) && outcome.err.is_empty(), "{block}: {outcome:?}");
    }
}

#[test]
fn every_link_leads_to_a_file() {
    for (page, text) in pages() {
        let links = text.split("](").skip(1).map(|rest| rest.split([')', '#']).next().unwrap());
        for link in links.filter(|link| !link.starts_with("http")) {
            assert!(page.with_file_name(link).exists(), "{}: {link}", page.display());
        }
    }
}
