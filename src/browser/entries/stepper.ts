import { enhanceStepper } from "../enhancers/stepper.ts";

enhanceStepper();
