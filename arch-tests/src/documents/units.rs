//! The units that make a number a quantity.

use num_traits::CheckedDiv;

use super::amount::Exact;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Dimension {
    Count,
    Time,
    /// Months and years, which are no fixed number of seconds.
    Calendar,
    Data,
    Share,
    Length,
    Mass,
    Power,
    /// A unit that converts to no other, by its usual symbol.
    Other(&'static str),
}

#[derive(Clone, Debug)]
pub(super) struct Unit {
    dimension: Dimension,
    /// What it is divided by, if it is a rate.
    per: Option<Dimension>,
    /// What a rate counts, such as `req`. Empty if it does not say.
    noun: String,
    /// How many base units one of these is.
    pub scale: Exact,
}

const DAY: i128 = 86_400;

/// Spellings, dimension, and the size in base units as a fraction.
#[rustfmt::skip]
const UNITS: &[(&str, Dimension, i128, i128)] = {
    use Dimension::*;
    &[
        ("ns nsec nanos nanosecond", Time, 1, 1_000_000_000),
        ("µs μs us usec micros microsecond", Time, 1, 1_000_000),
        ("ms msec millis millisecond", Time, 1, 1000),
        ("s sec second", Time, 1, 1),
        ("min minute", Time, 60, 1),
        ("h hr hour", Time, 3600, 1),
        ("d day", Time, DAY, 1),
        ("wk week", Time, 7 * DAY, 1),
        ("mo month", Calendar, 1, 1),
        ("yr year", Calendar, 12, 1),
        ("B byte octet", Data, 1, 1),
        ("kB kilobyte", Data, 1000, 1),
        ("MB megabyte", Data, 1_000_000, 1),
        ("GB gigabyte", Data, 1_000_000_000, 1),
        ("TB terabyte", Data, 1_000_000_000_000, 1),
        ("PB petabyte", Data, 1_000_000_000_000_000, 1),
        ("KiB Ki kibibyte", Data, 1 << 10, 1),
        ("MiB Mi mebibyte", Data, 1 << 20, 1),
        ("GiB Gi gibibyte", Data, 1 << 30, 1),
        ("TiB Ti tebibyte", Data, 1 << 40, 1),
        ("PiB pebibyte", Data, 1 << 50, 1),
        ("bit", Data, 1, 8),
        ("kbit kilobit", Data, 1000, 8),
        ("Mbit Mb megabit", Data, 1_000_000, 8),
        ("Gbit Gb gigabit", Data, 1_000_000_000, 8),
        ("Kib Kibit kibibit", Data, 1 << 10, 8),
        ("Mib Mibit mebibit", Data, 1 << 20, 8),
        ("Gib Gibit gibibit", Data, 1 << 30, 8),
        ("% percent pct", Share, 1, 100),
        ("‰", Share, 1, 1000),
        ("ppm", Share, 1, 1_000_000),
        ("nm", Length, 1, 1_000_000_000),
        ("mm", Length, 1, 1000),
        ("cm", Length, 1, 100),
        ("m metre meter", Length, 1, 1),
        ("km kilometre kilometer", Length, 1000, 1),
        ("mg", Mass, 1, 1000),
        ("g gram", Mass, 1, 1),
        ("kg kilogram", Mass, 1000, 1),
        ("mW", Power, 1, 1000),
        ("W watt", Power, 1, 1),
        ("kW kilowatt", Power, 1000, 1),
        ("kWh", Other("kWh"), 1, 1),
        ("V volt", Other("V"), 1, 1),
        ("mV", Other("V"), 1, 1000),
        ("mA", Other("mA"), 1, 1),
        ("dB", Other("dB"), 1, 1),
        ("°C ℃", Other("°C"), 1, 1),
        ("°F", Other("°F"), 1, 1),
        ("° degree", Other("°"), 1, 1),
        ("px pixel", Other("px"), 1, 1),
        ("vCPU", Other("vCPU"), 1, 1),
        ("× x", Other("×"), 1, 1),
        ("$ USD dollar", Other("$"), 1, 1),
        ("€ EUR euro", Other("€"), 1, 1),
        ("£ GBP", Other("£"), 1, 1),
        ("¥", Other("¥"), 1, 1),
    ]
};

/// Rates with a name of their own: spellings, dimension, noun, and the size per second.
#[rustfmt::skip]
const RATES: &[(&str, Dimension, &str, i128, i128)] = {
    use Dimension::*;
    &[
        ("Hz hertz", Count, "", 1, 1),
        ("kHz", Count, "", 1000, 1),
        ("MHz", Count, "", 1_000_000, 1),
        ("GHz", Count, "", 1_000_000_000, 1),
        ("rps", Count, "request", 1, 1),
        ("rpm", Count, "", 1, 60),
        ("qps", Count, "query", 1, 1),
        ("tps", Count, "", 1, 1),
        ("fps", Count, "frame", 1, 1),
        ("IOPS", Count, "", 1, 1),
        ("bps", Data, "", 1, 8),
        ("kbps", Data, "", 1000, 8),
        ("Mbps", Data, "", 1_000_000, 8),
        ("Gbps", Data, "", 1_000_000_000, 8),
        ("MBps", Data, "", 1_000_000, 1),
    ]
};

impl Unit {
    /// A bare count, perhaps of something.
    pub fn count(noun: &str) -> Self {
        let noun = noun.to_lowercase();
        let noun = noun
            .strip_suffix("ies")
            .or(noun.strip_suffix(['s', 'y']))
            .unwrap_or(&noun);
        Self {
            dimension: Dimension::Count,
            per: None,
            noun: noun.to_owned(),
            scale: Exact::ONE,
        }
    }

    /// The unit spelt `word`. Letter case counts only where it tells two units apart, or for one letter.
    pub fn named(word: &str) -> Option<Self> {
        let singular = word.strip_suffix(['s', 'S']).filter(|stem| stem.len() > 1);
        Self::find(|name| name == word).or_else(|| {
            Self::find(|name| {
                name.len() > 1 && name != "mo" && name.eq_ignore_ascii_case(word) && word != "US"
                    || singular.is_some_and(|stem| {
                        name.eq_ignore_ascii_case(stem)
                            && (name.len() > 2 || stem != "m" && name.ends_with(['r', 'k', 'B']))
                    })
            })
        })
    }

    fn find(is_spelling: impl Fn(&str) -> bool) -> Option<Self> {
        let spelt = |names: &str| names.split(' ').any(&is_spelling);
        let unit = UNITS
            .iter()
            .find(|unit| spelt(unit.0))
            .map(|&(_, dimension, over, under)| Self {
                dimension,
                scale: Exact::new(over, under),
                ..Self::count("")
            });
        unit.or_else(|| {
            let &(_, dimension, noun, over, under) = RATES.iter().find(|rate| spelt(rate.0))?;
            Some(Self {
                dimension,
                per: Some(Dimension::Time),
                scale: Exact::new(over, under),
                ..Self::count(noun)
            })
        })
    }

    /// The unit that a name such as `TIMEOUT_MS` or `REQUESTS_PER_MINUTE` ends with.
    pub fn in_name(name: &str) -> Option<Self> {
        let name = name.to_lowercase();
        let words: Vec<&str> = name.split('_').collect();
        let named = |word: &str| {
            Self::named(word)
                .filter(|_| word != "min" || words.len() > 2 && words[words.len() - 2] == "per")
        };
        match words[..] {
            [.., counted, "per", time] => Self::named(counted)
                .unwrap_or_else(|| Self::count(""))
                .per(&named(time)?),
            _ => words.iter().rev().find_map(|word| named(word)),
        }
    }

    /// This unit as a rate, if `time` is a time.
    pub fn per(&self, time: &Self) -> Option<Self> {
        let is_rate =
            self.per.is_none() && (time.is(Dimension::Time) || time.is(Dimension::Calendar));
        let scale = self.scale.checked_div(&time.scale).filter(|_| is_rate)?;
        Some(Self {
            per: Some(time.dimension),
            scale,
            ..self.clone()
        })
    }

    pub fn is(&self, dimension: Dimension) -> bool {
        self.dimension == dimension && self.per.is_none()
    }

    pub fn is_plain(&self) -> bool {
        self.is(Dimension::Count)
    }

    pub fn measures_same(&self, other: &Self) -> bool {
        self.dimension == other.dimension
            && self.per == other.per
            && (abbreviates(&self.noun, &other.noun) || abbreviates(&other.noun, &self.noun))
    }
}

/// Whether `short` is `long` with letters left out, as `msg` is `message`, or says nothing.
fn abbreviates(short: &str, long: &str) -> bool {
    let mut letters = long.chars();
    short.is_empty()
        || short.chars().next() == long.chars().next()
            && short
                .chars()
                .all(|letter| letters.any(|other| other == letter))
}
