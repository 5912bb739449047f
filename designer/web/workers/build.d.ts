// Declares the constants that the package site fills in when it bundles the service worker.

/** The files that the site needs before its first page. */
declare const FIRST_FILES: string[];

/** The files that can wait until the first page has shown. */
declare const LATER_FILES: string[];
