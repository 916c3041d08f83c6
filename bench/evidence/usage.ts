import { writeSync } from 'node:fs';

// Loaded into a measured process with --require: tells, as it ends, what it used.
process.once('exit', () => {
  const { maxRSS, userCPUTime, systemCPUTime } = process.resourceUsage();
  const usage = { peakMb: (maxRSS * 1024) / 1e6, cpuSeconds: (userCPUTime + systemCPUTime) / 1e6 };
  writeSync(2, `\nusage ${JSON.stringify(usage)}\n`);
});
