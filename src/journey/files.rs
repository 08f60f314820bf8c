//! The files, in the order in which they are played. A file's number is its place, for ever.

macro_rules! files {
    ($folder:literal: $($number:literal)*) => {
        [$(include_str!(concat!("../../assets/", $folder, "/", $number, ".txt"))),*]
    };
}

pub static STAGES: [&str; 40] = files!("stages":
    "01" "02" "03" "04" "05" "06" "07" "08"
    "09" "10" "11" "12" "13" "14" "15" "16"
    "17" "18" "19" "20" "21" "22" "23" "24"
    "25" "26" "27" "28" "29" "30" "31" "32"
    "33" "34" "35" "36" "37" "38" "39" "40"
);

pub static PUZZLES: [&str; 16] = files!("puzzles":
    "01" "02" "03" "04" "05" "06" "07" "08"
    "09" "10" "11" "12" "13" "14" "15" "16"
);

/// Each world's last stage as it was before it had a boss. Replays and saved games of those remain.
pub static RETIRED: [&str; 5] = files!("stages/retired": "08" "16" "24" "32" "40");
