import type { Printed } from "../ui/printed";
import { elements } from "./elements/printed";
import { spectrum } from "./spectrum/printed";

/** Apart from the tables' drawings, so that the file of `prismbox print` holds only these. */
export const PRINTED: Printed[] = [elements, spectrum];
