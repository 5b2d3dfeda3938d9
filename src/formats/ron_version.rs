//! Finds the version at the head of one of our RON files.

use std::fmt;

use serde::de::{Deserializer, MapAccess, Visitor};

/// Reads no further than the version, since a newer file may go on in any way at all.
pub(super) fn leading_version(text: &str) -> Option<u64> {
    struct FirstField<'a>(&'a mut Option<u64>);

    impl<'de> Visitor<'de> for FirstField<'_> {
        type Value = ();

        fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
            f.write_str("a version")
        }

        fn visit_map<A: MapAccess<'de>>(self, mut fields: A) -> Result<(), A::Error> {
            if fields.next_key::<&str>()? == Some("version") {
                *self.0 = Some(fields.next_value()?);
            }
            Ok(())
        }
    }

    let mut version = None;
    // The parser complains of the fields that were left unread.
    let _ = ron::Deserializer::from_str(text).ok()?.deserialize_struct(
        "",
        &[],
        FirstField(&mut version),
    );
    version
}
