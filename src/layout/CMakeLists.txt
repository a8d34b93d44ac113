pdftx_room(layout USES base pdf LINKS ICU::uc)
