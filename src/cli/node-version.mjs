// Importing this ends the process on a Node that is too old. It is plain JavaScript that Node 12 can parse.
const [major = 0, minor = 0] = process.versions.node.split(".").map(Number);

// Node 21 and the first releases of 22 came out before 20.19, and lack some of what it has.
if (!(major > 22 || (major === 22 && minor >= 1) || (major === 20 && minor >= 19))) {
  console.error(
    `Flotilla needs Node 20.19 or a later release, and this is ${process.versions.node}. Install a current Node, such as 24.`,
  );
  process.exit(1);
}
