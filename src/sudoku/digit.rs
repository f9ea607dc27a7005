//! What a cell can hold.

/// From 1 to the board's size.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Digit(pub(super) u8);

impl Digit {
    pub const ONE: Self = Self(1);

    /// `None` for 0, which stands for an empty cell.
    pub fn of_value(value: u8) -> Option<Self> {
        (value > 0).then_some(Self(value))
    }

    pub fn number(self) -> u8 {
        self.0
    }

    pub fn index(self) -> usize {
        usize::from(self.0 - 1)
    }
}

/// What a board calls its digits.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Signs {
    pub alphabet: Alphabet,
    pub is_lower_case: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Alphabet {
    /// 1 to 16.
    #[default]
    Numbers,
    /// 0 to 15.
    NumbersFromZero,
    /// 1 to G.
    Figures,
    /// 0 to F.
    FiguresFromZero,
    /// A to P.
    Letters,
}

impl Alphabet {
    #[cfg_attr(command, allow(unused))]
    pub const ALL: [Self; 5] =
        [Self::Numbers, Self::NumbersFromZero, Self::Figures, Self::FiguresFromZero, Self::Letters];

    /// Its signs end with Z.
    #[cfg_attr(command, allow(unused))]
    pub fn most_digits(self) -> usize {
        match self {
            Self::Numbers | Self::NumbersFromZero => usize::MAX,
            Self::Figures => 35,
            Self::FiguresFromZero => 36,
            Self::Letters => 26,
        }
    }
}

impl Signs {
    /// Those of the least and the greatest digit.
    pub fn range(self, size: usize) -> [String; 2] {
        [1, size as u8].map(|number| self.of(Digit(number)))
    }

    /// The digit that is written as this number. In figures, 10 is `A`, and in letters 1 is.
    #[cfg_attr(command, allow(unused))]
    pub fn digit(self, number: usize, size: usize) -> Option<Digit> {
        let number = number + usize::from(self.counts_from_zero());
        (1..=size).contains(&number).then_some(Digit(number as u8))
    }

    #[cfg_attr(command, allow(unused))]
    pub fn counts_from_zero(self) -> bool {
        matches!(self.alphabet, Alphabet::NumbersFromZero | Alphabet::FiguresFromZero)
    }

    pub fn of(self, digit: Digit) -> String {
        let figure = |value: usize| char::from_digit(value as u32, 36);
        let figure = match self.alphabet {
            Alphabet::Numbers => None,
            Alphabet::NumbersFromZero => return digit.index().to_string(),
            Alphabet::Figures => figure(digit.index() + 1),
            Alphabet::FiguresFromZero => figure(digit.index()),
            Alphabet::Letters => figure(digit.index() + 10),
        };
        let sign = figure.map_or_else(|| digit.number().to_string(), String::from);
        if self.is_lower_case { sign } else { sign.to_uppercase() }
    }
}
