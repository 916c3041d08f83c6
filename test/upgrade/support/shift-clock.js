// Loaded with --require. The embedded database takes its time from Date.now, and the service from the database.
const realNow = Date.now;
const shiftMs = Number(process.env.CLOCK_SHIFT_MS);
Date.now = () => realNow() + shiftMs;
