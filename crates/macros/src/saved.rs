//! Derives `Saved` as a list of fields that is handed to the archive, which is all that a field costs.

use proc_macro2::TokenStream;
use quote::{ToTokens, format_ident, quote};
use syn::{Attribute, Data, DataEnum, DeriveInput, Error, Field, Fields, LitInt, Result};

pub fn derive(item: &DeriveInput) -> Result<TokenStream> {
    let (blank, exchange) = match &item.data {
        Data::Struct(record) => {
            let (blank, pattern) = (blank(&record.fields), pattern(&record.fields));
            let fields = exchange(&record.fields)?;
            (quote!(Self #blank), quote!(let Self #pattern = self; #fields))
        }
        Data::Enum(choice) => of_enum(choice, find(&item.attrs, "always_with_fields").is_some())?,
        Data::Union(_) => return Err(Error::new_spanned(item, "a union cannot be saved")),
    };
    let name = &item.ident;
    Ok(quote! {
        #[automatically_derived]
        impl crate::archive::Saved for #name {
            #[inline]
            fn blank() -> Self { #blank }
            fn exchange(&mut self, archive: &mut crate::archive::Archive) { #exchange }
        }
    })
}

fn of_enum(choice: &DataEnum, always_with_fields: bool) -> Result<(TokenStream, TokenStream)> {
    let (mut numbers, mut blanks, mut to_number, mut contents) = (vec![], vec![], vec![], vec![]);
    for variant in &choice.variants {
        let (name, number) = (&variant.ident, number(&variant.attrs)?.ok_or_else(|| unnumbered(variant))?);
        if numbers.contains(&number) {
            return Err(taken(variant));
        }
        let (blank, has_fields) = (blank(&variant.fields), always_with_fields || !variant.fields.is_empty());
        numbers.push(number);
        blanks.push(quote!(Self::#name #blank));
        to_number.push(quote!(Self::#name { .. } => (#number, #has_fields)));
        if has_fields {
            let (pattern, fields) = (pattern(&variant.fields), exchange(&variant.fields)?);
            contents.push(quote!(if let Self::#name #pattern = self { #fields }));
        }
    }
    let first = numbers.iter().position(|&number| number == 0);
    let first = first.ok_or_else(|| Error::new_spanned(&choice.variants, "one variant must be `#[n(0)]`"))?;
    let exchange = quote! {
        let (number, has_fields) = match self { #(#to_number),* };
        if let Some(number) = archive.variant(number, has_fields) {
            *self = match number {
                #(#numbers => #blanks,)*
                _ => return archive.refuse(crate::archive::Fault::Newer),
            };
        }
        #(#contents)*
    };
    Ok((blanks[first].clone(), exchange))
}

fn blank(fields: &Fields) -> TokenStream {
    let members = fields.members();
    let values = fields.iter().map(|field| {
        if is_unsaved(field) { quote!(Default::default()) } else { quote!(crate::archive::Saved::blank()) }
    });
    quote!({ #(#members: #values),* })
}

/// Binds the fields as `_0`, `_1` and so on.
fn pattern(fields: &Fields) -> TokenStream {
    let (members, names) = (fields.members(), (0..fields.len()).map(|place| format_ident!("_{place}")));
    quote!({ #(#members: #names),* })
}

fn exchange(fields: &Fields) -> Result<TokenStream> {
    let mut slots: Vec<Option<TokenStream>> = Vec::new();
    for (place, field) in fields.iter().enumerate().filter(|(_, field)| !is_unsaved(field)) {
        // A tuple's fields are numbered already.
        let by_place = field.ident.is_none().then_some(place as u32);
        let number = number(&field.attrs)?.or(by_place).ok_or_else(|| unnumbered(field))? as usize;
        slots.resize(slots.len().max(number + 1), None);
        if slots[number].replace(format_ident!("_{place}").into_token_stream()).is_some() {
            return Err(taken(field));
        }
    }
    let slots = slots.into_iter().map(|slot| slot.unwrap_or_else(|| quote!(&mut crate::archive::Retired)));
    Ok(quote!(archive.record(&mut [#(#slots),*]);))
}

fn is_unsaved(field: &Field) -> bool {
    find(&field.attrs, "unsaved").is_some()
}

fn find<'a>(attributes: &'a [Attribute], name: &str) -> Option<&'a Attribute> {
    attributes.iter().find(|attribute| attribute.path().is_ident(name))
}

fn number(attributes: &[Attribute]) -> Result<Option<u32>> {
    find(attributes, "n").map(|attribute| attribute.parse_args::<LitInt>()?.base10_parse()).transpose()
}

fn unnumbered(part: &dyn ToTokens) -> Error {
    Error::new_spanned(part, "give this the next number in saves, as `#[n(…)]`")
}

fn taken(part: &dyn ToTokens) -> Error {
    Error::new_spanned(part, "another has this number in saves")
}
