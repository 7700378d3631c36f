import { enhanceCursor } from "../enhancers/cursor.ts";

enhanceCursor();
