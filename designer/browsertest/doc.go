// Package browsertest uses the designer in headless Chromium, as a hurried player would: under serve, as the
// static site, and as the single file. The main flows also run in WebKit, which needs Xvfb and WebKitGTK's driver.
// The tests are slow, so they run only with a build tag:
//
//	go test -tags browser ./designer/browsertest
package browsertest
