// OpenRouter's sign-in ends here. The code goes to the game's tab, which alone can trade it for a key.

const code = new URLSearchParams(location.search).get("code");
history.replaceState(null, "", location.pathname);
new BroadcastChannel("unscripted.sign-in").postMessage(code);
// A window that closes at once may take its message with it.
setTimeout(() => window.close(), 500);
