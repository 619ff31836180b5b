"""The service in a browser's worker, for the static site. `web/device/worker.js` starts it."""
