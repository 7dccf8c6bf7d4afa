import { generate } from "selfsigned";

/** A new key, and a certificate for 127.0.0.1 that vouches for itself. */
export async function loopbackCertificate() {
  const { private: key, cert } = await generate([{ name: "commonName", value: "127.0.0.1" }], {
    keyType: "ec",
    algorithm: "sha256",
    extensions: [{ name: "subjectAltName", altNames: [{ type: 7, ip: "127.0.0.1" }] }],
  });
  return { key, cert };
}
