import { z } from 'zod';

// Before any schema is made, or zod probes for `eval`, which the content policy reports.
z.config({ jitless: true });
