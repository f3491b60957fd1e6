// Turns on the message for a browser that cannot run the game. Even the oldest must parse this.
if (!(window.WebAssembly && window.structuredClone && window.HTMLDialogElement && CSS.supports("translate", "0"))) {
  document.documentElement.setAttribute("data-unfit", "");
}
