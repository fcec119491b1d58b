// A Web Worker that answers one request at a time. Each report is posted as text, and the end as null.

import { answer, initSync } from "./search.js";

onmessage = ({ data: { module, request } }) => {
  initSync({ module });
  answer(request);
  postMessage(null);
};
