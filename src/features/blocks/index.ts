export { type Block, type Blocks, blocking, createBlocks, hasBlocked } from "./blocks.ts";
