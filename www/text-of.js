/**
 * Unlike `Blob.text`, it follows the byte-order mark of UTF-16, which Windows programs write.
 * @param {Blob} file
 * @returns {Promise<string>}
 */
export const textOf = (file) =>
  new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result));
    reader.onerror = () => reject(reader.error);
    reader.readAsText(file, 'utf-8');
  });
