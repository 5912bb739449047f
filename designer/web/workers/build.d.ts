// Declares the constants that the package site fills in when it bundles the service worker.

/** The page, and what installs it as an app. */
declare const SMALL_FILES: string[];

/** The core and the large fonts. */
declare const LARGE_FILES: string[];
