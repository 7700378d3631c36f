#!/usr/bin/env node
import "./node-version.mjs";

// This is dist/main.js. The program is a file of its own, since an old Node would fail to load it before any check ran.
void import(new URL("program.js", import.meta.url).href);
