#!/usr/bin/env node
import "./node-version.mjs";

// This is dist/main.js. The rest is a separate bundle, which an old Node would fail to load before the version check.
void import(new URL("program.js", import.meta.url).href);
