//! Rules as KataGo spells them out, such as `koPOSITIONALscoreAREAtaxNONEsui1`.

use super::private::options;
use crate::rules::{Compensation, KoRule, Preset, Rules};

/// The rules that `text` lists, if our options judge and count as they do.
pub(super) fn spelt_rules(text: &str) -> Option<Rules> {
    let (ko, rest) = text.trim().strip_prefix("ko")?.split_once("score")?;
    let (counting, rest) = rest.split_once("sui")?;
    let (suicide, rest) = rest.split_at_checked(1)?;
    let ko: KoRule = ko.parse().ok()?;
    let base = match counting {
        "AREA" | "AREAtaxNONE" => Rules::CHINESE,
        "TERRITORY" | "TERRITORYtaxSEKI" if ko == KoRule::Simple => Rules::JAPANESE,
        _ => return None,
    };
    // `fpok` only tells the engine when it may pass.
    let compensation = match rest.strip_suffix("fpok1").unwrap_or(rest) {
        "" => Compensation::None,
        "whbN" => Compensation::All,
        "whbN-1" => Compensation::AllButOne,
        _ => return None,
    };
    let rules = base.with_ko(ko).with_suicide(suicide == "1").with_compensation(compensation);
    let mut presets = Preset::ALL.into_iter().map(Rules::from);
    Some(presets.find(|&preset| options(preset) == options(rules)).unwrap_or(rules))
}
