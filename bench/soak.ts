// `make soak`. Name parts to run only those: make soak ONLY=http
import { chosenParts } from "./measure.ts";
import { soakHttp, soakLarge } from "./soak/http.ts";
import { soakStdio } from "./soak/stdio.ts";

for (const run of chosenParts({ stdio: soakStdio, http: soakHttp, large: soakLarge })) await run();
