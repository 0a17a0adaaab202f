/** Returns when and where `event` happened, from which Python recognizes a double tap. @param {MouseEvent} event @returns {Tap} */
export function describeTap({ timeStamp, clientX, clientY }) {
  return { time_ms: timeStamp, x: clientX, y: clientY };
}
