import downloadFile from "./download.js";

/** @type {Blob[]} */
let parts = [];

/** Appends base64 `content` to a binary file. Index 0 starts the file, and a `filename` downloads it. @param {Effect} effect */
export default function appendDownloadPart({ index, content, filename }) {
  if (index === 0) parts = [];
  const binary = atob(content);
  const bytes = new Uint8Array(binary.length);
  for (let i = 0; i < bytes.length; i++) bytes[i] = binary.charCodeAt(i);
  parts.push(new Blob([bytes]));
  if (filename) downloadFile({ name: "download", filename, text: new Blob(parts.splice(0)) });
}
