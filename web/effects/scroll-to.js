/** Scrolls only the parent of the element `id`, so that the element is at its top. @param {Effect} effect */
export default function scrollToElement({ id }) {
  const element = document.getElementById(id);
  element?.parentElement?.scrollTo(0, element.offsetTop);
}
