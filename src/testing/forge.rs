//! Replay codes written straight from `docs/formats.md`, so they can say what no game would.

use crate::engine::{Direction, Param};

pub const ALPHABET: &[u8; 64] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";

fn crc32(text: &str) -> u32 {
    let mut crc = u32::MAX;
    for byte in text.bytes() {
        crc ^= u32::from(byte);
        for _ in 0..8 {
            crc = (crc >> 1) ^ ((crc & 1) * 0xEDB8_8320);
        }
    }
    !crc
}

pub fn seal(versions: &str, body: &str) -> String {
    format!("{versions}{:06x}{body}{:08x}", body.len(), crc32(&format!("{versions}{body}")))
}

pub fn body_of(code: &str) -> &str {
    &code[8..code.len() - 8]
}

fn number(value: u64) -> String {
    let binary = format!("{:b}", value + 1);
    "0".repeat(binary.len() - 1) + &binary
}

/// Parameters are by number, and each turn has the count of straight steps before it.
pub fn code(params: &[(u64, u64)], seed: u64, steps: u64, turns: &[(u64, Direction)]) -> String {
    let mut bits = number(params.len() as u64);
    for &(param, value) in params {
        bits += &(number(param) + &number(value));
    }
    bits += &format!("{seed:064b}{}{}", number(steps), number(turns.len() as u64));
    for &(gap, direction) in turns {
        bits += &format!("{}{:02b}", number(gap), direction as u8);
    }
    let symbol = |six: &[u8]| {
        let padded = format!("{:0<6}", String::from_utf8_lossy(six));
        char::from(ALPHABET[usize::from_str_radix(&padded, 2).unwrap()])
    };
    seal("11", &bits.as_bytes().chunks(6).map(symbol).collect::<String>())
}

/// The id that the next parameter to be added will get.
pub fn unknown_param() -> u64 {
    Param::all().count() as u64
}

pub const WALLS_OFF: (u64, u64) = (1, 0);

#[test]
fn the_checksum_is_the_crc_32_of_zlib() {
    assert_eq!(crc32("123456789"), 0xCBF4_3926);
}
