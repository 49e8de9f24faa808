"""Certificates for the dry run's proxy."""

import datetime
import ipaddress
import ssl
import threading
from pathlib import Path

from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec

_PEM = serialization.Encoding.PEM


class Authority:
    """Signs for any site, and only this dry run trusts it. Without it, HTTPS would hide whether a request only reads."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._key, self._site_key = (ec.generate_private_key(ec.SECP256R1()) for _key in range(2))
        self._name = x509.Name.from_rfc4514_string("CN=Dry run")
        self._lock = threading.Lock()
        usage = x509.KeyUsage(True, False, False, False, False, True, True, False, False)
        self.certificate = self._signed(self._name, self._key, x509.BasicConstraints(ca=True, path_length=0), usage)

    def _signed(self, name: x509.Name, key: ec.EllipticCurvePrivateKey, *extensions: x509.ExtensionType) -> bytes:
        now, day = datetime.datetime.now(datetime.UTC), datetime.timedelta(days=1)
        builder = x509.CertificateBuilder(self._name, name, key.public_key(), x509.random_serial_number())
        for extension in (
            *extensions,
            x509.SubjectKeyIdentifier.from_public_key(key.public_key()),
            x509.AuthorityKeyIdentifier.from_issuer_public_key(self._key.public_key()),
        ):
            builder = builder.add_extension(extension, critical=isinstance(extension, x509.BasicConstraints))
        signed = builder.not_valid_before(now - day).not_valid_after(now + day).sign(self._key, hashes.SHA256())
        return signed.public_bytes(_PEM)

    def context_for(self, host: str) -> ssl.SSLContext:
        try:
            name: x509.GeneralName = x509.IPAddress(ipaddress.ip_address(host))
        except ValueError:
            name = x509.DNSName(host)
        subject = x509.Name.from_rfc4514_string("CN=Site")
        key = self._site_key.private_bytes(_PEM, serialization.PrivateFormat.PKCS8, serialization.NoEncryption())
        context, file = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER), self._folder / "site.pem"
        with self._lock:
            file.write_bytes(key + self._signed(subject, self._site_key, x509.SubjectAlternativeName([name])))
            context.load_cert_chain(file)
        return context
