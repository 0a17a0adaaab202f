import { getStreamedFile } from "../input/controls.js";

/** Sends a range of the streamed file as base64. A failed read is sent as the end of the file. @param {Effect} effect @param {SendInput} sendInput */
export default function readFileChunk({ request_id, offset, byte_count }, sendInput) {
  const reader = new FileReader();
  reader.onloadend = () => sendInput({ request_id, file_chunk: String(reader.result).split(",")[1] ?? "" });
  reader.readAsDataURL(getStreamedFile().slice(offset, offset + byte_count));
}
