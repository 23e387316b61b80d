// The page's side of `service-worker.js`.

/** How many milliseconds a visit waits for a new build to take over, which it does not while another tab is open. */
const MAX_WAIT = 2000;

/**
 * Has the site kept for use offline. A rebuilt site is fetched during one visit and takes over as the next begins,
 * when reloading loses nothing. Browsers allow none of this over plain HTTP, and the site then needs its host.
 *
 * Fetch nothing until this settles: in Chromium, a request keeps the old service worker in charge.
 */
export async function keepOffline() {
  const [workers, script] = [navigator.serviceWorker, new URL("service-worker.js", import.meta.url)];
  const waiting = (await workers?.getRegistration().catch(console.warn))?.waiting;
  if (waiting?.scriptURL === script.href) {
    workers.addEventListener("controllerchange", () => location.reload());
    waiting.postMessage("take over");
    await new Promise((resolve) => setTimeout(resolve, MAX_WAIT));
  }
  workers?.register(script).catch(console.warn);
}
