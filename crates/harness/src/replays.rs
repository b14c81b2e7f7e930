//! One small game in each format that is only read, written here byte by byte.
//!
//! The board is 3x1 with a mine on the right. "Ada" flags it, then opens the middle cell, and
//! after 1.5 seconds the left one.

/// Returns the game's file in each format, after a label such as `rmv2`.
pub fn replays() -> [(&'static str, Vec<u8>); 5] {
    [("avf", avf()), ("rmv1", rmv(1)), ("rmv2", rmv(2)), ("mvf", mvf()), ("evf3", evf3())]
}

/// Each event's time in milliseconds, its code in RMV and EVF, and the pointer's x in pixels.
const EVENTS: [(u32, u8, u8); 6] =
    [(0, 4, 40), (0, 5, 40), (0, 2, 24), (0, 3, 24), (1400, 2, 8), (1500, 3, 8)];

fn u24(value: u32) -> [u8; 3] {
    value.to_be_bytes()[1..].try_into().unwrap()
}

fn avf() -> Vec<u8> {
    // The stray bracket comes before the real stamp.
    let mut file =
        b"\x34abcd\x06\x02\x00\x00\x01\x01\x03[\x05\x7f\x08[3|B1T2]\x05\x05\x05\x05\x05".to_vec();
    for (time_ms, code, x) in EVENTS {
        let code = [3, 5, 9, 17][usize::from(code) - 2];
        file.extend([code, 0, 1 + (time_ms / 1000) as u8, x, (time_ms % 1000 / 10) as u8, 0, 0, 8]);
    }
    [&file[..], &[0; 8], b"cs=0123456789abcde\r\rSkin: 1\rAda\rMinesweeper Arbiter"].concat()
}

fn rmv(version: u8) -> Vec<u8> {
    let (left, top) = if version == 1 { (12, 56) } else { (0, 0) };
    let event = |&(time_ms, code, x): &(u32, u8, u8)| {
        [&[code][..], &u24(time_ms), &[0, 0, x + left, 0, 8 + top]].concat()
    };
    let events = [EVENTS[3..].iter().flat_map(event).collect(), vec![16, 0, 5, 220]].concat();
    let mut sections: Vec<&[u8]> = vec![
        b"\n",
        b"test",
        b"\0\x01\x03Ada",
        &[0, 0, 0, 0, 3, 1, 0, 1, 2, 0],
        &[0, 1, 2, 0],
        &[0, 0, 0, 3, 1, 0, 16],
        &[0, 0],
    ];
    sections.remove(if version == 1 { 6 } else { 0 });
    let mut file = [&b"*rmv\0"[..], &[version], &vec![0; 2 + 2 * usize::from(version)]].concat();
    file.extend(sections.iter().flat_map(|section| [0, section.len() as u8]));
    file.extend([0, 0, 0, events.len() as u8, 0, 2]);
    [file, sections.concat(), events, vec![0, 0]].concat()
}

fn mvf() -> Vec<u8> {
    // MVF shuffles the bits of each sample by a key. This is the order for the key 0.
    let waves = [
        (1000_f64.sqrt() + 1000.0).cos(),
        1000_f64.sqrt().sqrt().sin(),
        1000_f64.sqrt().cos(),
        1000_f64.sin(),
        (1000_f64.sqrt() + 1000.0).sqrt().cos(),
    ];
    let digits: String = waves.iter().map(|wave| format!("{:08.0}", wave.abs() * 1e8)).collect();
    let order: Vec<usize> =
        ('0'..='9').flat_map(|digit| digits.match_indices(digit).map(|(at, _)| at)).collect();

    let mut file = vec![0; 74 + 23];
    (file[0], file[1], file[27]) = (0x11, b'M', b'5');
    file.extend(b"\x03\x01\0\x01\x03\x01\x03Ada\0\0\0\0\x06");
    for (time_ms, code, x) in EVENTS {
        let held = [4, 0, 1, 0][usize::from(code) - 2];
        let sample = held
            | 8 << 3
            | u64::from(x) << 12
            | u64::from(time_ms % 1000 / 10) << 21
            | u64::from(time_ms / 1000) << 28;
        let shuffled: u64 =
            order.iter().enumerate().map(|(bit, place)| (sample >> bit & 1) << place).sum();
        file.extend(&shuffled.to_le_bytes()[..5]);
    }
    [file, vec![0; 32]].concat()
}

fn evf3() -> Vec<u8> {
    let events = EVENTS
        .iter()
        .flat_map(|&(time_ms, code, x)| [&[code][..], &u24(time_ms), &[0, x, 0, 8]].concat());
    [
        b"\x03\x80\0\x01\x03\0\x01\x10\0\0\0\x01\0\x05\xdctest\0Ada\0\0\0\0\0\0\0\x20".to_vec(),
        events.collect(),
        vec![255],
    ]
    .concat()
}
