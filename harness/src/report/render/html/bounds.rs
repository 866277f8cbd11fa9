//! How much a page holds, whatever a target sent. The page says what it leaves out.

/// Any one line, such as a title.
pub const MAX_LINE_CHARS: usize = 1000;
/// The target's name stands above the verdicts, and must not push them out of sight.
pub const MAX_NAME_CHARS: usize = 120;
/// A command, or why the target was unreachable.
pub const MAX_BLOCK_CHARS: usize = 4000;
/// Any list but those of requirements and their cases.
pub const MAX_LIST_ITEMS: usize = 200;

/// Failed and inconclusive cases get [`FULL`] until either of these is used up, then [`BRIEF`].
pub const MAX_FULL_CASES: usize = 50;
pub const MAX_FULL_BYTES: usize = 2 << 20;
/// Past this, a case has only its line in the matrix.
pub const MAX_DETAILS_BYTES: usize = 6 << 20;

/// What one case may hold.
pub struct Bounds {
    pub findings: usize,
    /// Of `expected`, and of `seen`.
    pub text_chars: usize,
    pub diff_lines: usize,
    /// In each run. Offending messages are shown even if there are more of them.
    pub messages: usize,
    pub json_bytes: usize,
    pub offending_json_bytes: usize,
}

pub const FULL: Bounds = Bounds {
    findings: 12,
    text_chars: 3000,
    diff_lines: 80,
    messages: 40,
    json_bytes: 2000,
    offending_json_bytes: 8000,
};

pub const BRIEF: Bounds = Bounds {
    findings: 2,
    text_chars: 300,
    diff_lines: 12,
    messages: 0,
    json_bytes: 0,
    offending_json_bytes: 500,
};
