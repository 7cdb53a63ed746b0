// Loads the library and then the page. A file may be dropped before they are there.

const app = import("./app");

app.catch((error: unknown) => {
  const alert = document.querySelector("#alert");
  if (alert) alert.textContent = `Philos could not be loaded: ${String(error)}`;
});

const hasFiles = (event: DragEvent): boolean =>
  event.dataTransfer?.types.includes("Files") ?? false;

addEventListener("dragover", (event) => {
  if (hasFiles(event)) event.preventDefault();
});

addEventListener("drop", (event) => {
  if (!hasFiles(event)) return;
  event.preventDefault();
  const file = event.dataTransfer?.files[0];
  void app.then(({ openFile }) => openFile(file));
});
