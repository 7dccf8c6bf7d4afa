/** Where the bot is installed. Both this file and the bundle that it is built into lie two folders down from there. */
export const PACKAGE_FOLDER = new URL("../../", import.meta.url);
