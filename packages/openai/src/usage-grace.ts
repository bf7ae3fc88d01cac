const USAGE_GRACE_MS = 1000;

/** A reader that stops at the finish reason waits this little longer for the usage, which follows right behind. */
export async function waitForUsage(restOfStream: Promise<unknown>): Promise<void> {
  let timer: ReturnType<typeof setTimeout> | undefined;
  const timeout = new Promise((resolve) => (timer = setTimeout(resolve, USAGE_GRACE_MS)));
  await Promise.race([restOfStream.catch(() => {}), timeout]);
  clearTimeout(timer);
}
