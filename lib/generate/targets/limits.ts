// How much an error of a generated server says about an invalid value.

/** In Python and Rust, whose validators give one fault at a time. */
export const MOST_FAULTS_NAMED = 20;
/** In Go, whose validator gives one text. */
export const LONGEST_FAULT_TEXT = 4000;
