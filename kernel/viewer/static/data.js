// Documents come from the server, or in an exported file from the page itself.

export const EXPORTED = document.getElementById("data/index") !== null;

/** @param {string} name @returns {Promise<any>} */
export async function load(name) {
  if (EXPORTED) return unpack(name);
  const response = await fetch(`data/${name}`).catch(() => {
    throw new Error("The viewer has stopped. Start it again with: lifekernel view DIR");
  });
  if (!response.ok) throw new Error(await response.text());
  return response.json();
}

/** @param {string} name */
function unpack(name) {
  const packed = document.getElementById(`data/${name}`)?.textContent;
  if (!packed) throw new Error("Its trace was left out of this file. See it with: lifekernel view DIR");
  const bytes = Uint8Array.from(atob(packed), (letter) => letter.charCodeAt(0));
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"))).json();
}
