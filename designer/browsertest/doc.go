// Package browsertest uses the designer in headless Chromium, as a hurried player would: under serve, as the
// static site, and as the single file.
package browsertest
