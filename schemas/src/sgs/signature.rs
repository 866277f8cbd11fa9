//! ECDSA P-256 in DER and RSA PKCS #1 v1.5, both over SHA-256 and in base64: what
//! `openssl dgst -sha256 -sign` makes.

use aws_lc_rs::rand::SystemRandom;
use aws_lc_rs::signature::{
    ECDSA_P256_SHA256_ASN1, ECDSA_P256_SHA256_ASN1_SIGNING, EcdsaKeyPair, ParsedPublicKey,
    RSA_PKCS1_2048_8192_SHA256, RSA_PKCS1_SHA256, RsaKeyPair,
};
use base64::prelude::{BASE64_STANDARD, Engine};

#[derive(Debug, thiserror::Error)]
pub enum KeyError {
    #[error("it has no PEM block that starts with -----BEGIN {0}-----")]
    NoBlock(&'static str),
    #[error("its PEM block is not valid base64")]
    Damaged,
    #[error("it is neither an ECDSA P-256 key nor an RSA key of 2048 to 8192 bits")]
    Unsupported,
}

pub struct PublicKey(ParsedPublicKey);

impl PublicKey {
    pub fn from_pem(pem: &str) -> Result<Self, KeyError> {
        let der = block(pem, "PUBLIC KEY")?;
        let is_strong_rsa = || {
            aws_lc_rs::rsa::PublicKey::from_der(&der)
                .is_ok_and(|key| (256..=1024).contains(&key.modulus_len()))
        };
        let parsed = match ParsedPublicKey::new(&ECDSA_P256_SHA256_ASN1, &der) {
            Err(_) if is_strong_rsa() => ParsedPublicKey::new(&RSA_PKCS1_2048_8192_SHA256, &der),
            parsed => parsed,
        };
        parsed.map(Self).map_err(|_| KeyError::Unsupported)
    }

    pub fn verifies(&self, message: &[u8], signature: &str) -> bool {
        unwrapped_base64(signature).is_some_and(|bytes| self.0.verify_sig(message, &bytes).is_ok())
    }
}

pub fn sign(private_pem: &str, message: &[u8]) -> Result<String, KeyError> {
    let (der, random) = (block(private_pem, "PRIVATE KEY")?, SystemRandom::new());
    let signature = match EcdsaKeyPair::from_pkcs8(&ECDSA_P256_SHA256_ASN1_SIGNING, &der) {
        Ok(key) => key.sign(&random, message).map(|signature| signature.as_ref().to_vec()),
        Err(_) => {
            let key = RsaKeyPair::from_pkcs8(&der).map_err(|_| KeyError::Unsupported)?;
            let mut signature = vec![0; key.public_modulus_len()];
            key.sign(&RSA_PKCS1_SHA256, &random, message, &mut signature).map(|()| signature)
        }
    };
    signature.map(|bytes| BASE64_STANDARD.encode(bytes)).map_err(|_| KeyError::Unsupported)
}

fn block(pem: &str, label: &'static str) -> Result<Vec<u8>, KeyError> {
    let (_, rest) =
        pem.split_once(&format!("-----BEGIN {label}-----")).ok_or(KeyError::NoBlock(label))?;
    let (encoded, _) = rest.split_once("-----END").ok_or(KeyError::Damaged)?;
    unwrapped_base64(encoded).ok_or(KeyError::Damaged)
}

fn unwrapped_base64(text: &str) -> Option<Vec<u8>> {
    BASE64_STANDARD.decode(text.split_ascii_whitespace().collect::<String>()).ok()
}
