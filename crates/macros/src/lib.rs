//! What VOIDWALKER works out while it is compiled, so that the download need not.

mod folder;
mod saved;

use proc_macro::TokenStream;

/// Lets a struct or an enum of the rules be saved. Each field or variant has its number in saves,
/// as `#[n(0)]`. A field marked `#[unsaved]` is read back as its default.
/// `#[always_with_fields]` saves an enum's plain variants as it does those with fields.
#[proc_macro_derive(Saved, attributes(n, unsaved, always_with_fields))]
pub fn saved(item: TokenStream) -> TokenStream {
    saved::derive(&syn::parse_macro_input!(item)).unwrap_or_else(syn::Error::into_compile_error).into()
}

/// The `.txt` files under a folder, which is named from the package's own, for a `Folder`. Comments are left out.
#[proc_macro]
pub fn packed(path: TokenStream) -> TokenStream {
    folder::pack(&syn::parse_macro_input!(path)).unwrap_or_else(syn::Error::into_compile_error).into()
}
