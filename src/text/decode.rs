//! Text as any editor or spreadsheet may have saved it.

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Undecodable {
    NotText,
    /// It ends in the middle of a character.
    CutOff,
}

/// With no byte-order mark, and with `\n` for each line's end.
pub(crate) fn decode(bytes: &[u8]) -> Result<String, Undecodable> {
    let (encoding, bytes) = match Encoding::for_bom(bytes) {
        Some((encoding, length)) => (encoding, &bytes[length..]),
        None => (unmarked_encoding(bytes), bytes),
    };
    let text = match encoding == UTF_8 {
        true => narrow(bytes)?,
        false if bytes.len() % 2 == 1 => return Err(Undecodable::CutOff),
        false => encoding.decode_without_bom_handling(bytes).0.into_owned(),
    };
    if text.contains('\0') {
        return Err(Undecodable::NotText);
    }
    let text = text.trim_start_matches('\u{feff}').trim_end_matches('\u{1a}');
    if !text.contains('\r') {
        return Ok(text.to_owned());
    }
    // A Windows program that writes CRLF in text mode doubles the CR.
    Ok(text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace('\r', "\n"))
}

/// UTF-16 has a zero in the same half of each space, digit and Latin letter.
fn unmarked_encoding(bytes: &[u8]) -> &'static Encoding {
    let pairs = || bytes.chunks_exact(2).take(500);
    let is_zero_at = |half: usize| {
        let is_plain = |pair: &&[u8]| pair[half] == 0 && matches!(pair[1 - half], b' '..=b'~' | b'\t' | b'\r' | b'\n');
        pairs().filter(is_plain).count() * 2 > pairs().count()
    };
    [(1, UTF_16LE), (0, UTF_16BE)].into_iter().find(|(half, _)| is_zero_at(*half)).map_or(UTF_8, |(_, found)| found)
}

/// UTF-8, Windows-1252, or the first with a line of the second pasted in.
fn narrow(bytes: &[u8]) -> Result<String, Undecodable> {
    let fault = match str::from_utf8(bytes) {
        Ok(text) => return Ok(text.to_owned()),
        Err(fault) => fault,
    };
    if fault.error_len().is_none() && !bytes[..fault.valid_up_to()].is_ascii() {
        return Err(Undecodable::CutOff);
    }
    let western = |bytes| WINDOWS_1252.decode_without_bom_handling(bytes).0;
    let sound: usize =
        bytes.utf8_chunks().map(|chunk| chunk.valid().chars().filter(|letter| !letter.is_ascii()).count()).sum();
    Ok(match sound >= bytes.utf8_chunks().filter(|chunk| !chunk.invalid().is_empty()).count() {
        true => bytes.utf8_chunks().flat_map(|chunk| [chunk.valid().into(), western(chunk.invalid())]).collect(),
        false => western(bytes).into_owned(),
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    const TEXT: &str = "Café – 5 €\nFuß\n";

    #[test]
    fn each_encoding_and_line_ending_gives_the_same_text() {
        let wide = |text: &str, order: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(order).collect::<Vec<_>>();
        for ending in ["\n", "\r\n", "\r", "\r\r\n"] {
            let text = TEXT.replace('\n', ending);
            let marked = format!("\u{feff}{text}");
            for bytes in [
                text.clone().into_bytes(),
                marked.clone().into_bytes(),
                WINDOWS_1252.encode(&text).0.into_owned(),
                wide(&marked, u16::to_le_bytes),
                wide(&marked, u16::to_be_bytes),
                wide(&text, u16::to_le_bytes),
                wide(&text, u16::to_be_bytes),
            ] {
                assert_eq!(decode(&bytes).as_deref(), Ok(TEXT), "{bytes:?}");
            }
        }
    }

    #[test]
    fn one_western_letter_does_not_spoil_a_file_of_utf_8() {
        assert_eq!(decode(&["日記 caf".as_bytes(), b"\xe9\n"].concat()).as_deref(), Ok("日記 café\n"));
    }

    #[test]
    fn half_a_character_is_a_cut_but_a_last_western_letter_is_not() {
        assert_eq!(decode(&"日記".as_bytes()[..5]), Err(Undecodable::CutOff));
        assert_eq!(decode(b"\xff\xfea\0b"), Err(Undecodable::CutOff));
        assert_eq!(decode(b"Caf\xe9").as_deref(), Ok("Café"));
        assert_eq!(decode(b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR"), Err(Undecodable::NotText));
    }
}
