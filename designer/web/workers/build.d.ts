/** The files that the site needs before its first page, and those that can wait. */
declare const FIRST_FILES: string[];
declare const LATER_FILES: string[];
